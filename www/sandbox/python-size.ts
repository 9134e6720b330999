import { python } from "../assets.ts";

/** Returns the size of Python's download in bytes, or 0 if this build doesn't include Python. */
export function pythonSize(): number {
  return python.reduce((sum, file) => sum + file.size, 0);
}
