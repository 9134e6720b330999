/** Downloads `text` as a file. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // No event tells us when the browser has finished reading the blob, so wait a long time.
  setTimeout(() => URL.revokeObjectURL(link.href), 30_000);
}
