"""A function must not be blamed for being another operator, or for a value that only ATen has."""

import pytest

# Each would be a finding against a function that does what its own documentation says.
NOT_ITS_JOB = [
    "mm/wrong_rank",
    "bmm/wrong_rank",
    "repeat/too_few_repeats",
    "embedding/table_is_not_a_matrix",
    "index_select/index_is_a_matrix",
    "fill/value_in_a_tensor_with_dims",
    "constant_pad_nd/more_dims_than_there_are",
]
ITS_JOB = ["mm/squared", "gather/rows", "repeat/counts", "sum/empty_list_of_dims"]


@pytest.fixture(scope="module")
def run(module_workspace):
    cases = [f"--case={name}" for name in NOT_ITS_JOB + ITS_JOB]
    return module_workspace.run("--candidate=numpy", "-n", "0", *cases)


def verdicts(run, scenario):
    return {case["verdict"] for case in run.having(prefix=scenario)}


@pytest.mark.parametrize("scenario", NOT_ITS_JOB)
def test_a_general_function_stands_only_for_its_special_case(run, scenario):
    assert verdicts(run, scenario) == {"unsupported"}


@pytest.mark.parametrize("scenario", ITS_JOB)
def test_that_case_is_still_compared(run, scenario):
    assert verdicts(run, scenario) == {"match"}


def test_jax_is_asked_to_read_one_triangle(workspace, needs):
    needs("jax")
    scenario = "linalg_eigh/only_one_triangle_is_read"
    done = workspace.run("--candidate=jax", "-n", "0", f"--case={scenario}")
    assert verdicts(done, scenario) == {"match"}


IN_PADDLES_SPELLING = {
    "layer_norm/weight_and_bias_are_optional[dtype=float32,layout=contiguous]": "match",
    "native_layer_norm/vector_tails[dtype=float32]": "match",
    "native_layer_norm/parameters_do_not_fit": "unsupported",  # flat, some of them would fit
    "lerp/ends_are_exact[dtype=float32,form=number,at=0]": "match",
}


def test_paddle_gets_flat_weights_and_a_float_for_a_float(workspace, paddle_python):
    cases = [f"--case={selector}" for selector in IN_PADDLES_SPELLING]
    done = workspace.run(f"--candidate=paddle,python={paddle_python}", "-n", "0", *cases)
    for selector, verdict in IN_PADDLES_SPELLING.items():
        assert verdicts(done, selector.partition("[")[0]) == {verdict}, selector
