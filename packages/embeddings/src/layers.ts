import { posix } from "node:path";
import { isRecord } from "@skillyard/core";
import { type Layer, type ReadFile, readObject, unsupported } from "./recipe.js";
import { direction, dot } from "./vectors.js";

type Step = (vector: Float32Array) => Float32Array;

const ACTIVATIONS = new Map<string, (value: number) => number>([
  ["torch.nn.modules.linear.Identity", (value) => value],
  ["torch.nn.modules.activation.Tanh", Math.tanh],
  ["torch.nn.modules.activation.ReLU", (value) => Math.max(0, value)],
]);

/** Loads what a model does to a pooled vector, which an ONNX file of the network alone leaves out. */
export async function loadLayers(layers: readonly Layer[], read: ReadFile): Promise<Step> {
  const steps: Step[] = [];
  for (const { type, path } of layers) {
    if (type === "Dense") steps.push(await loadDense(path, read));
    else if (type === "Normalize") steps.push((vector) => direction([vector]));
    // Dropout acts only in training.
    else if (type !== "Dropout") throw unsupported(`the module "${type}"`);
  }
  return (pooled) => steps.reduce((vector, step) => step(vector), pooled);
}

async function loadDense(folder: string, read: ReadFile): Promise<Step> {
  const config = await readObject(read, posix.join(folder, "config.json"));
  if (!config) throw new Error(`modules.json names ${folder}/config.json, which is missing.`);
  const activate = ACTIVATIONS.get(String(config.activation_function));
  if (!activate) throw unsupported(`the activation "${config.activation_function}"`);
  if (config.use_residual) throw unsupported("a Dense layer with a residual connection");
  const file = await read(posix.join(folder, "model.safetensors"));
  if (!file) throw unsupported(`a Dense layer that is not in ${folder}/model.safetensors`);

  const [inputs, outputs] = [Number(config.in_features), Number(config.out_features)];
  const weights = tensorIn(file, "linear.weight", inputs * outputs);
  const bias = config.bias === false ? new Float32Array(outputs) : tensorIn(file, "linear.bias", outputs);
  return (vector) => {
    if (vector.length !== inputs) throw new Error(`${folder} takes ${inputs} numbers, and gets ${vector.length}.`);
    return bias.map((offset, row) => activate(offset + dot(vector, weights.subarray(row * inputs))));
  };
}

/** A safetensors file is the length of its header in 8 bytes, that header as JSON, and the numbers. */
function tensorIn(file: Buffer, name: string, length: number): Float32Array {
  const start = 8 + Number(file.readBigUInt64LE());
  const header: unknown = JSON.parse(file.toString("utf8", 8, start));
  const entry = isRecord(header) ? header[name] : undefined;
  if (!isRecord(entry) || !Array.isArray(entry.data_offsets)) throw new Error(`Its Dense layer has no ${name}.`);
  if (entry.dtype !== "F32") throw unsupported(`a Dense layer of ${entry.dtype} numbers`);
  const bytes = file.subarray(...entry.data_offsets.map((offset) => start + Number(offset)));
  if (bytes.length !== 4 * length) throw new Error(`Its Dense layer's ${name} does not have the stated size.`);
  // The copy is aligned, as the file's bytes need not be.
  return new Float32Array(new Uint8Array(bytes).buffer);
}
