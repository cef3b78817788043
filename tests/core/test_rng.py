import pickle
from collections import Counter

from gemtable.core.rng import Rng, derive_seed


def test_the_generator_is_multiply_with_carry():
    rng = Rng(0)
    rng.restart((5 << 32) + 3)
    # Low word 3 and carry 5 give 3 ^ 5; the next state is 3 * 2083801278 + 5 = 2**32 + 1956436543.
    assert [rng.bits(), rng.bits()] == [6, 1956436543 ^ 1]


def test_a_seed_repeats_and_a_pickle_goes_on():
    rng = Rng(7)
    first = [rng.bits() for _ in range(3)]
    twin = pickle.loads(pickle.dumps(rng))
    assert twin.bits() == rng.bits()
    assert Rng(7).bits() == first[0] != Rng(8).bits()


def test_outcomes_come_by_their_weights():
    rng = Rng(1)
    drawn = Counter(rng.pick([(10, 1), (20, 3)]) for _ in range(4000))
    # 1000 expected, with a standard deviation of 27.
    assert 890 < drawn[10] < 1110
    assert drawn[10] + drawn[20] == 4000


def test_seeds_for_different_purposes_differ():
    assert len({derive_seed(1, "dice"), derive_seed(1, "bot"), derive_seed(2, "dice")}) == 3
