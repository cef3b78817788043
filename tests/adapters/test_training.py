from functools import partial

import gemtable
from gemtable.lab import simulate
from train_masked import Player, train


def test_a_short_training_beats_random():
    game = gemtable.load("pyramid")
    agent = train(game, episodes=70, seed=1)
    assert simulate(game, [partial(Player, agent), "random"], 12).bots[0].lead.low > 0
