import pytest

from tests.fuzzing import READERS, attempts

# Besides the first hundred, the seeds with which longer runs have found faults.
SEEDS = [*range(100), 104, 134, 202, 354, 362, 440, 2868, 3286, 3609, 4193, 10784]


@pytest.mark.parametrize("name", READERS)
def test_a_changed_file_is_read_or_refused_with_a_message(name, tmp_path):
    assert {seed: fault for seed, fault in attempts(name, tmp_path, SEEDS) if fault} == {}
