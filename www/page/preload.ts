/**
 * If `link` opens the Code view, starts to download all of the code editor's files in parallel.
 * Otherwise the browser would find each file only after the file that imports it had arrived.
 */
export function preloadEditorFor(link: string): void {
  if (!/^#\/?code\b/i.test(link)) return;
  // The build puts preload links for the files in this template. Appending its content empties it,
  // so a second call does nothing. The one-file build, `fair-tally.html`, has no such template.
  const template = document.querySelector<HTMLTemplateElement>("#editor-files");
  if (template) document.head.append(template.content);
}
