import { python } from "../assets.ts";

/** How many bytes Python is, or 0 if this build comes without it. */
export function pythonSize(): number {
  return python.reduce((sum, file) => sum + file.size, 0);
}
