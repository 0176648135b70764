import './stored-html.css';

/** Only for HTML that the server sanitised before it stored it: a material or a help article. */
export function StoredHtml({ html }: { html: string }) {
  return <div className="material" dangerouslySetInnerHTML={{ __html: html }} />;
}
