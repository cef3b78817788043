"""Whatever a game says is in its catalogue, with a value for each placeholder."""

from gemtable import CHANCE
from tests.conformance.checks.step import Check
from tests.words import assert_reads_well


def prompts_log_lines_and_refusals_are_worded(step):
    state, actor = step.state, step.actor
    said = state.narrate(actor, step.action)
    if actor != CHANCE:
        said += [state.prompt(actor), *[label for label, _ in state.breakdown(actor)]]
        said += [state.why_not(actor, step.rng.randrange(step.game.actions)) for _ in range(5)]
        assert state.diagram(actor)
    for message in filter(None, said):
        assert_reads_well(message)


class EveryLegalActionHasAPhrase(Check):
    def __init__(self, state):
        super().__init__(state)
        self.phrases = self.game.spec.part("phrases")
        self.read = set()

    def __call__(self, step):
        if self.phrases is None or step.actor == CHANCE:
            return
        said = [self.phrases.phrase(step.state, step.actor, action) for action in step.legal]
        by_text = {repr(message): message for message in said}
        for text in by_text.keys() - self.read:
            assert_reads_well(by_text[text])
        self.read |= by_text.keys()

    def finish(self, state):
        assert self.read or self.phrases is None


def checks(state):
    return [prompts_log_lines_and_refusals_are_worded, EveryLegalActionHasAPhrase(state)]
