"""A DeBERTa-v3 classifier, run by ONNX Runtime straight from its published weights.

The network is that of He et al., "DeBERTa: Decoding-enhanced BERT with Disentangled Attention".
Its large matrices are rounded to small integers, which makes it several times faster.
"""

import json
import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from .networks import open_session

_LEVELS = 63
"""Seven bits: with eight, sums overflow on processors that lack VNNI."""

Floats = NDArray[np.float32]


class Deberta:
    def __init__(self, weights: str, config: str) -> None:
        self._config = json.loads(Path(config).read_bytes())
        self._file = safe_open(weights, "numpy")
        # Half of the file is this table, which stays on disk.
        self._words = self._file.get_slice("deberta.embeddings.word_embeddings.weight")

    @cached_property
    def _session(self) -> Any:
        """It takes a second or two to build, and many runs never need it."""
        return open_session(_Graph(self._file, self._config).serialised())

    def logits(self, tokens: Sequence[int]) -> Floats:
        places = np.arange(len(tokens))
        buckets = self._buckets(places[:, None] - places)
        feed = {
            "words": np.concatenate([self._words[t : t + 1] for t in tokens], dtype=np.float32),
            "first": np.array([buckets.min()]),
            "end": np.array([buckets.max() + 1]),
            "buckets": np.tile(
                buckets - buckets.min(), (self._config["num_attention_heads"], 1, 1)
            ),
        }
        logits: Floats = self._session.run(None, feed)[0][0]
        return logits

    def _buckets(self, distances: NDArray[np.int64]) -> NDArray[np.int64]:
        """Each near distance has a row of the table of positions, and far ones share rows."""
        span, longest = self._config["position_buckets"], self._config["max_position_embeddings"]
        near, size = span // 2, np.abs(distances)
        far = np.log(np.maximum(size, near) / near) / math.log((longest - 1) / near) * (near - 1)
        signed = np.sign(distances) * (np.minimum(size, near) + np.ceil(far).astype(np.int64))
        rows: NDArray[np.int64] = np.clip(signed + span, 0, 2 * span - 1)
        return rows


class _Graph:
    """Each method adds its nodes and returns the name of their result."""

    def __init__(self, file: Any, config: dict[str, Any]) -> None:
        self._file, self._epsilon = file, config["layer_norm_eps"]
        self._layers, self._heads = config["num_hidden_layers"], config["num_attention_heads"]
        self._width = config["hidden_size"]
        self._model = helper.make_model(
            helper.make_graph([], "deberta", [], []),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
            ir_version=9,
        )
        table = self._weight("deberta.encoder.rel_embeddings.weight")
        table = table - table.mean(axis=1, keepdims=True)
        table /= np.sqrt(table.var(axis=1, keepdims=True) + self._epsilon)
        scale, shift = self._parameters("deberta.encoder.LayerNorm")
        self._positions = table * scale + shift

    def serialised(self) -> bytes:
        state = self._normalised("words", "deberta.embeddings.LayerNorm")
        for layer in range(self._layers):
            name = f"deberta.encoder.layer.{layer}"
            attended = self._attention(state, f"{name}.attention.self")
            if layer == self._layers - 1:  # Only the first token is classified.
                state, attended = (self._op("Gather", x, np.array([0])) for x in (state, attended))
            state = self._added(state, attended, f"{name}.attention.output")
            wide = self._op("Gelu", self._dense(state, f"{name}.intermediate.dense"))
            state = self._added(state, wide, f"{name}.output")
        pooled = self._op(
            "Gelu", self._op("Gemm", state, *self._parameters("pooler.dense"), transB=1)
        )
        logits = self._op("Gemm", pooled, *self._parameters("classifier"), transB=1)
        graph, declare = self._model.graph, helper.make_tensor_value_info
        graph.input.append(declare("words", TensorProto.FLOAT, ["tokens", self._width]))
        graph.input.extend(declare(x, TensorProto.INT64, None) for x in ("first", "end", "buckets"))
        graph.output.append(declare(logits, TensorProto.FLOAT, None))
        return bytes(self._model.SerializeToString())

    def _attention(self, state: str, name: str) -> str:
        """Content attends to content and to position, and position to content."""
        size = self._width // self._heads

        def by_head(part: str) -> str:
            projected = self._dense(state, f"{name}.{part}_proj")
            split = self._op("Reshape", projected, np.array([-1, self._heads, size]))
            return self._op("Transpose", split, perm=[1, 0, 2])

        def by_position(content: str, part: str) -> str:
            weight, bias = self._parameters(f"{name}.{part}_proj")
            table = (self._positions @ weight.T + bias).reshape(-1, self._heads, size)
            rows = self._op("Slice", table.transpose(1, 0, 2), "first", "end", np.array([1]))
            return self._op("MatMul", content, flipped(rows))

        def flipped(matrices: str) -> str:
            return self._op("Transpose", matrices, perm=[0, 2, 1])

        query, key, value = map(by_head, ("query", "key", "value"))
        scores = self._op(
            "Sum",
            self._op("MatMul", query, flipped(key)),
            self._op("GatherElements", by_position(query, "key"), "buckets", axis=2),
            self._op("GatherElements", flipped(by_position(key, "query")), "buckets", axis=1),
        )
        shares = self._op("Softmax", self._op("Div", scores, np.float32(math.sqrt(3 * size))))
        mixed = self._op("Transpose", self._op("MatMul", shares, value), perm=[1, 0, 2])
        return self._op("Reshape", mixed, np.array([-1, self._width]))

    def _added(self, state: str, update: str, name: str) -> str:
        total = self._op("Add", state, self._dense(update, f"{name}.dense"))
        return self._normalised(total, f"{name}.LayerNorm")

    def _normalised(self, state: str, name: str) -> str:
        return self._op("LayerNormalization", state, *self._parameters(name), epsilon=self._epsilon)

    def _dense(self, state: str, name: str) -> str:
        """Each token is scaled on its own, since a few have values that would drown the rest."""
        weight, bias = self._parameters(name)
        steps = np.abs(weight).max(axis=1) / _LEVELS
        rounded = np.rint(weight / steps[:, None]).astype(np.int8).T
        largest = self._op("ReduceMax", self._op("Abs", state), np.array([1]))
        scaled = self._op("Div", state, largest)
        product = self._op("DynamicQuantizeMatMul", scaled, rounded, steps, domain="com.microsoft")
        return self._op("Add", self._op("Mul", product, largest), bias)

    def _op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        graph = self._model.graph
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        graph.node.append(helper.make_node(kind, names, [f"n{len(graph.node)}"], **attributes))
        return f"n{len(graph.node) - 1}"

    def _constant(self, value: Any) -> str:
        constants = self._model.graph.initializer
        constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(constants)}"))
        return f"c{len(constants) - 1}"

    def _parameters(self, name: str) -> tuple[Floats, Floats]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")

    def _weight(self, name: str) -> Floats:
        return np.asarray(self._file.get_tensor(name), dtype=np.float32)
