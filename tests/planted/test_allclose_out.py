"""torch has no allclose.out, so the spec alone judges a kernel that a user registers."""

KERNEL = """
    import torch

    def allclose_out(self, other, rtol=1e-5, atol=1e-8, equal_nan=False, dummy_param=False, *, out):
        {}
        return out

    library = torch.library.Library("aten", "FRAGMENT")
    library.define(
        "allclose.out(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, "
        "bool equal_nan=False, bool dummy_param=False, *, Tensor(a!) out) -> Tensor(a!)"
    )
    library.impl("allclose.out", allclose_out, "CPU")
"""
CHECKS = "assert out.dtype == torch.bool and out.numel() == 1"
ANSWER = "torch.allclose(self, other, rtol, atol, equal_nan)"


def run_kernel(workspace, body, *selection):
    setup = workspace.write("kernel.py", KERNEL.format(body))
    return workspace.run("--candidate", f"torch,setup={setup}", "-n", "0", *selection)


def test_a_correct_kernel_matches(workspace):
    done = run_kernel(workspace, f"{CHECKS}; out.fill_({ANSWER})", "--op", "allclose")
    assert done.status == 0, done.stdout
    assert done.having("match", prefix="allclose/out_exact_threshold")
    assert done.verdicts == {"match"}


def test_a_kernel_that_checks_nothing_and_writes_only_true_is_caught(workspace):
    scenarios = ("out_is_overwritten", "out_is_not_bool", "out_has_several_elements")
    selection = [word for name in scenarios for word in ("--case", f"allclose/{name}")]
    done = run_kernel(workspace, f"if {ANSWER}: out.fill_(True)", *selection)
    assert len(done.cases) > len(done.having("match")) > 0
    for name, case in done.cases.items():
        if name.startswith("allclose/out_is_overwritten"):
            assert case["kinds"] == (["value"] if "close=false" in name else [])
        else:
            assert case["kinds"] == ["accepts_invalid"]
