/**
 * If `link` opens Code, starts to download all of the editor's files at once. Otherwise the browser
 * would find each file only after the file that imports it had arrived.
 */
export function preloadEditorFor(link: string): void {
  if (!/^#\/?code\b/i.test(link)) return;
  // The build lists the files in this template. Appending its content empties it, so that a second
  // call does nothing. The one-file page has no such template.
  const template = document.querySelector<HTMLTemplateElement>("#editor-files");
  if (template) document.head.append(template.content);
}
