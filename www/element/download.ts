/** Downloads `text` as a file. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // No event says when the browser has read the blob, so it gets ample time.
  setTimeout(() => URL.revokeObjectURL(link.href), 30_000);
}
