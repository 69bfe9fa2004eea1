"""aten-cpp and paddle-cpp. Compiles are slow, so few runs serve many tests."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from opconform.backends.cpp.build import build
from opconform.backends.cpp.diagnostics import compile_errors
from opconform.backends.cpp.toolchain import Library, Toolchain

# A maintainer's additions to Paddle's layer. -DFIXED takes the bugs out of chunk.
ADDITIONS = """
    #pragma once
    #include <ATen/ATen.h>
    #include <stdexcept>

    namespace at {
    inline std::vector<Tensor> chunk(const Tensor& self, int64_t chunks, int64_t dim = 0) {
    #ifdef FIXED
      if (chunks <= 0) throw std::invalid_argument("chunks must be positive");
      int64_t size = self.size(dim), step = (size + chunks - 1) / chunks;
    #else
      if (chunks <= 0) std::abort();
      int64_t size = self.size(dim), step = size / chunks;
    #endif
      std::vector<Tensor> pieces;
      for (int64_t start = 0; start < size; start += step)
        pieces.push_back(Tensor(self).slice(dim, start, std::min(start + step, size)));
      return pieces;
    }

    // Wrong where the method is right.
    int64_t numel(const Tensor& self);

    // Right where the method is wrong.
    inline int64_t size(const Tensor& self, int64_t dim) {
      if (dim < -self.dim() || dim >= self.dim()) throw std::out_of_range("no such dim");
      return self.size(dim);
    }

    bool compare(const Tensor&, const Tensor&);
    inline bool allclose(const Tensor& a, const Tensor& b, double = 0, double = 0, bool = false) {
      return compare(a, b);
    }
    }  // namespace at
"""
SOURCE = """
    #include "additions.h"
    int64_t at::numel(const Tensor& self) { return self.dim() ? self.numel() : 0; }
"""


def cases(*selectors):
    return [word for selector in selectors for word in ("--case", selector)]


def reasons(done, prefix):
    found = done.having(prefix=prefix)
    assert {case["verdict"] for case in found} == {"unsupported"}
    return " ".join(case["reason"] for case in found)


def native_calls(found):
    stored = (case["evidence"].get("reproduction") for case in found)
    return [each["call"] for each in stored if each]


@pytest.fixture(scope="module")
def paddle(module_workspace, paddle_python):
    selection = cases("size/example", "size/dim_out_of_range", "arange/dtype_follows_end")
    selection += cases("tensor/floats_on_cpu", "dim", "empty_strided")
    selection += cases("chunk/columns", "allclose/identical", "sym_size/example_of_one_dim")
    candidate = f"paddle-cpp,python={paddle_python}"
    return module_workspace.run("-n", "0", "--depth", "quick", "--candidate", candidate, *selection)


@pytest.fixture(scope="module")
def extended(module_workspace, paddle_python):
    module_workspace.write("my tree/additions.h", ADDITIONS)
    candidate = f"paddle-cpp,python={paddle_python},include=my tree,header=my tree/additions.h"
    candidate += f",link={module_workspace.write('my tree/numel.cpp', SOURCE)}"
    selection = cases("chunk/no_chunks", "chunk/short_last_piece", "chunk/columns", "numel")
    selection += cases("size/dim_out_of_range", "allclose/identical")
    return module_workspace.run(
        *("-n", "0", "--depth", "quick", "--candidate", candidate, *selection),
        env={"OPCONFORM_CACHE": str(module_workspace.path / "cache")},
    )


def test_libtorch_matches_torch_through_every_kind_of_argument_and_result(workspace):
    ops = "chunk,gelu,index,sort,sym_is_contiguous,sym_size,zeros_like"
    done = workspace.run("-n", "0", "--candidate", "aten-cpp", "--depth", "quick", "--op", ops)
    assert done.status == 0, done.stdout
    others = {case.get("reason") for case in done.cases.values() if case["verdict"] != "match"}
    assert others == {"the driver does not know the dtype float8_e4m3fn"}
    assert {case["op"] for case in done.cases.values()} >= set(ops.split(","))
    assert not any(case["unchecked"] for case in done.cases.values())


def test_libtorch_serves_as_the_reference(workspace):
    selection = cases("chunk/fewer_pieces_than_asked[dtype=float32]", "chunk/columns")
    done = workspace.run("-n", "0", "--reference", "aten-cpp", "--candidate", "numpy", *selection)
    assert done.cases["chunk/columns"]["verdict"] == "match"
    assert done.having("diverge", "count", "chunk/fewer_pieces_than_asked")


def test_paddle_takes_dims_that_are_out_of_range(paddle):
    assert paddle.status == 1
    assert paddle.having("diverge", "accepts_invalid", "size/dim_out_of_range")
    assert {case["verdict"] for case in paddle.having(prefix="size/example")} == {"match"}


def test_an_accessor_is_called_on_the_base_class_too(paddle):
    found = paddle.having(prefix="dim/")
    spellings = {name for case in found for name in case.get("spellings", ())}
    assert {"TensorBase::dim", "TensorBase::ndimension"} <= spellings
    assert "TensorBase:: (" in paddle.stdout


def test_paddle_counts_in_floats(paddle):
    found = paddle.having("diverge", "dtype", "arange/")
    assert any(case["evidence"]["candidate"].startswith("float32") for case in found)


@pytest.mark.parametrize("op", ["allclose", "chunk", "sym_size"])
def test_what_does_not_compile_is_unsupported(paddle, op):
    assert re.search(f"does not compile: .*'{op}'", reasons(paddle, f"{op}/"))


def test_a_reason_names_a_header_without_its_folder():
    (error,) = compile_errors("/home/me/at/ops.h:3:1: error: no such call", "driver.cpp", [])
    assert error.reason == "ops.h:3: no such call"


def test_what_does_not_link_is_unsupported(paddle):
    assert "does not link: undefined reference to at::tensor(" in reasons(paddle, "tensor/")


def test_a_header_adds_operators(extended):
    assert extended.cases["chunk/columns"]["verdict"] == "match"
    assert "count" in extended.cases["chunk/short_last_piece"]["kinds"]


def test_a_crash_costs_one_case(extended):
    (case,) = extended.having("crash")
    assert case["id"] == "chunk/no_chunks"
    assert re.search(r"SIGABRT.*in at::chunk", case["evidence"]["candidate"], re.DOTALL)


def test_function_and_method_must_both_match(extended):
    assert set(native_calls(extended.having("diverge", "value", "numel/"))) == {"at::numel(x)"}
    assert extended.having("match", prefix="numel/")
    calls = native_calls(extended.having("diverge", "accepts_invalid", "size/"))
    assert {call.partition("(")[0] for call in calls} == {"x.size"}


def test_a_symbol_missing_behind_an_inline_function_costs_that_operator(extended):
    assert "undefined reference to at::compare(" in reasons(extended, "allclose/")


def test_a_header_that_aten_h_forgets_is_a_finding(paddle):
    refused = paddle.having("diverge", "rejects_valid", "empty_strided/")
    reasons = {case["evidence"]["candidate"] for case in refused}
    assert "ATen/ATen.h does not include ATen/ops/empty_strided.h" in reasons


@pytest.mark.parametrize(
    ("case", "complaint"), [("chunk/no_chunks", "signal 6"), ("chunk/short_last_piece", "Expected")]
)
def test_reproducer_fails_until_the_bug_is_fixed(extended, case, complaint):
    texts = [path.read_text() for path in (extended.out / "repro").glob("chunk*.cpp")]
    (text,) = (text for text in texts if case in text)
    command = re.search("^// Run with: (.*)", text, re.MULTILINE)[1]

    def run(command):
        return subprocess.run(
            command, shell=True, cwd=extended.out / "repro", capture_output=True, text=True
        )

    broken, fixed = run(command), run(command.replace(" -O0 ", " -O0 -DFIXED "))
    assert (broken.returncode, fixed.returncode) == (1, 0), broken.stderr + fixed.stderr
    assert complaint in broken.stdout
    assert len(text.splitlines()) < 45


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("", "no C++ compiler on the PATH; install g++, or name one with compiler="),
        (",compiler=g+-", 'no C++ compiler "g+-"'),
    ],
)
def test_no_compiler_is_one_clear_line(workspace, option, message):
    arguments = "-n", "0", "--candidate", f"aten-cpp{option}", "--case", "chunk/columns"
    done = workspace.run(*arguments, env={"PATH": str(workspace.path), "CXX": ""})
    assert done.status == 2
    (line,) = done.stderr.splitlines()
    assert message in line


class Tiny:
    """A library of one header, which builds in a moment."""

    def __init__(self, workspace):
        self.write = workspace.write
        self.own = self.write("own/empty.h", "").parent
        self.include = self.write("wheel/tiny.h", "inline void first() {}\n").parent
        self.source = self.write(
            "driver.cpp",
            """
            #include <tiny.h>
            #define ENTRY(name) extern "C" void name()
            ENTRY(call_first) { first(); }
            ENTRY(call_second) { second(); }
            int main() {}
            """,
        )

    def _build(self, options, told):
        library = Library(self.include, "1", "", [], [self.include], [])
        toolchain = Toolchain.of(library, {"include": str(self.own), **options})
        return build(self.source, toolchain, lambda work, _: told.append(work))

    def program(self, **options):
        return self._build(options, []).program

    def build(self, **options):
        """The entries that were built, and how often the user was told of a first compile."""
        built = self._build(options, told := [])
        return built.entries, sum(work.startswith("compiling the") for work in told)


@pytest.fixture
def tiny(workspace, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE", str(workspace.path / "cache"))
    return Tiny(workspace)


def test_builds_at_the_same_time_compile_once(tiny):
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda _: tiny.build(), range(3)))
    assert sorted(compiles for _, compiles in results) == [0, 0, 1]
    assert {entries for entries, _ in results} == {frozenset(["call_first"])}


@pytest.mark.parametrize("folder", ["wheel", "own"])
def test_a_header_that_changes_or_is_shadowed_rebuilds(tiny, folder):
    assert tiny.build() == ({"call_first"}, 1)
    tiny.write("wheel/tiny.h", "inline void first() {}\n")
    assert tiny.build() == ({"call_first"}, 0)
    tiny.write(f"{folder}/tiny.h", "inline void second() {}\n")
    assert tiny.build() == ({"call_second"}, 1)


def test_a_library_is_linked_without_compiling_again(tiny):
    tiny.write("wheel/tiny.h", "void first();\ninline void second() {}\n")
    assert tiny.build() == ({"call_second"}, 1)
    source = tiny.write("first.cpp", "void first() {}\n")
    subprocess.run(["c++", "-shared", "-fPIC", source, "-o", source.with_suffix(".so")], check=True)
    assert tiny.build(link=str(source.with_suffix(".so"))) == ({"call_first", "call_second"}, 0)


def test_an_archive_is_linked_whole_and_into_a_driver_of_its_own(tiny):
    source = tiny.write("kernel.cpp", '#include <cstdio>\nint registered = std::puts("here");\n')
    subprocess.run(["c++", "-c", source], cwd=source.parent, check=True)
    subprocess.run(["ar", "rc", "kernel.a", "kernel.o"], cwd=source.parent, check=True)
    programs = [tiny.program(link=str(source.with_suffix(".a"))), tiny.program()]
    assert [subprocess.check_output(program) for program in programs] == [b"here\n", b""]


@pytest.mark.parametrize("flags", ["-Imine", "-I mine", "-isystem mine"])
def test_a_path_among_the_flags_starts_from_the_working_directory(tiny, monkeypatch, flags):
    tiny.write("wheel/tiny.h", "#include <extra.h>\n")
    monkeypatch.chdir(tiny.write("mine/extra.h", "inline void second() {}\n").parents[1])
    assert tiny.build(flags=flags) == ({"call_second"}, 1)


def test_a_library_that_does_not_compile_at_all_says_why(tiny):
    tiny.write("wheel/tiny.h", "#error not configured\n")
    with pytest.raises(RuntimeError, match=r"does not compile: .*tiny\.h:1: .*not configured"):
        tiny.build()


def with_operator_header(tiny, folder, text):
    tiny.write("wheel/ATen/ATen.h", "")
    tiny.write(f"{folder}/ATen/ops/second.h", text)
    tiny.source.write_text(
        f"#include <ATen/ATen.h>\n#include <ATen/ops/second.h>\n{tiny.source.read_text()}"
    )


@pytest.mark.parametrize(
    "text",
    [
        "inline void second() { mispelt(); }\n",
        "template <class T = int> void second() { T().mispelt(); }\n",
        '#include "mispelt.h"\n',
    ],
)
def test_a_typo_in_the_users_header_stops_the_build(tiny, text):
    with_operator_header(tiny, "own", text)
    with pytest.raises(RuntimeError, match=r"own/ATen/ops/second\.h:1: .*mispelt"):
        tiny.build()


def test_a_header_that_is_broken_in_the_wheel_too_costs_only_its_operator(tiny):
    with_operator_header(tiny, "wheel", text := "inline void second() { mispelt(); }\n")
    tiny.write("own/ATen/ops/second.h", text)
    assert tiny.build() == ({"call_first"}, 1)


def test_the_build_notes_a_header_until_aten_h_includes_it(tiny):
    with_operator_header(tiny, "own", "#pragma once\ninline void second() {}\n")
    assert tiny._build({}, []).forgotten == {"ATen/ops/second.h"}
    tiny.write("own/ATen/ATen.h", "#include <ATen/ops/second.h>\n")
    assert tiny._build({}, []).forgotten == set()


def test_an_option_that_names_nothing_says_so(tiny):
    with pytest.raises(ValueError, match=r"header=.*absent\.h: no such file"):
        tiny.build(header="absent.h")
    with pytest.raises(ValueError, match=r"lib=.*: holds none of"):
        tiny.build(lib=str(tiny.own))
