import zipfile

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper

from tests.engine.models.test_model_files import altered
from tests.engine.sounds.synthetic import vowel
from tests.sounds import write
from tussis.engine.base.errors import TussisError
from tussis.engine.base.inference import open_session
from tussis.engine.learning.graph import Graph
from tussis.engine.models.model_file import read_model


def plain_graph():
    graph = Graph(88)
    weighted = graph.add("MatMul", graph.input, np.zeros(88))
    return onnx.load_from_string(graph.finish(graph.add("ReduceMean", weighted, keepdims=0)))


def from_another_file(tensor):
    tensor.ClearField("raw_data")
    tensor.data_location = TensorProto.EXTERNAL
    tensor.external_data.add(key="location", value="secret")


def external_weights(model):
    from_another_file(model.graph.initializer[0])


def external_constant(model):
    from_another_file(tensor := model.graph.initializer.pop())
    model.graph.node.insert(0, helper.make_node("Constant", [], [tensor.name], value=tensor))


def inner_graph(model):
    model.graph.node.append(helper.make_node("Loop", ["", ""], ["never"], body=plain_graph().graph))


def other_domain(model):
    model.graph.node.append(helper.make_node("EPContext", [], ["x"], domain="com.microsoft", ep_cache_context="secret"))


def function(model):
    model.functions.add(name="hidden")


def test_the_check_is_needed_because_onnxruntime_would_read_the_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "secret").write_bytes(np.ones(88, np.float32).tobytes())
    external_weights(model := plain_graph())
    assert open_session(model.SerializeToString()).run(None, {"rows": np.ones((1, 88), np.float32)})[0] == 88


@pytest.mark.parametrize("change", [external_weights, external_constant, inner_graph, other_domain, function])
def test_a_graph_that_could_reach_outside_itself_is_refused(tmp_path, change):
    model = plain_graph()
    read_model(altered(tmp_path, "members/0.onnx", model.SerializeToString())).load()
    change(model)
    with pytest.raises(TussisError, match=r"m\.tussis.*(another file|plain arithmetic)"):
        read_model(altered(tmp_path, "members/0.onnx", model.SerializeToString()))


@pytest.mark.parametrize(("operator", "cause"), [("Log", "gives no number"), ("NonZero", "does not run")])
def test_a_graph_that_gives_no_single_number_gives_no_result(cli, tmp_path, operator, cause):
    graph = Graph(88)
    zero = graph.add("Mul", graph.add("ReduceMean", graph.input, keepdims=0), np.array(0.0))
    content = graph.finish(graph.add("Cast", graph.add(operator, zero), to=TensorProto.FLOAT))
    status, printed = cli(
        "screen", write(tmp_path / "a.wav", vowel()), "--model", altered(tmp_path, "members/0.onnx", content)
    )
    assert status == 1
    assert cause in printed


def test_entries_and_names_with_paths_stay_inside_the_data_folder(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("TUSSIS_DATA", str(tmp_path / "home/data"))
    card = read_model(altered(tmp_path, "", "")).card.model_copy(update={"name": "../../escaped"})
    with zipfile.ZipFile(path := altered(tmp_path, "card.json", card.model_dump_json()), "a") as archive:
        archive.writestr("../../escaped.txt", "text")
    assert cli("models", "install", path)[0] == 0
    assert {each.parent.name for each in tmp_path.rglob("*escaped*")} == {"models"}
    assert "../../escaped" in cli("models")[1]
