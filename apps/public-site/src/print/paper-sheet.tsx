import './paper-sheet.css';

import type { PrintedSheet } from '@dopusk/api-client/documents';
import { printedVerifyCode } from '@dopusk/ru';
import { Fragment } from 'react';

type Block = PrintedSheet['blocks'][number];

function BlockView({ block }: { block: Block }) {
  if (block.type === 'text') return <p data-look={block.look}>{block.text}</p>;
  if (block.type === 'facts')
    return (
      <dl>
        {block.facts.map(({ label, value }, index) => (
          <Fragment key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    );
  const total = block.columns.reduce((sum, { share }) => sum + share, 0);
  return (
    <div className="paper-table" role="group" aria-label="Таблица" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {block.columns.map(({ title, share }) => (
              <th key={title} style={{ width: `${(100 * share) / total}%` }}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {block.rows.map((cells) => (
            <tr key={cells[0]}>
              {cells.map((text, index) => (
                <td key={index}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The same sheet that the PDF is drawn from. */
export function PaperSheet({ sheet, pictures }: { sheet: PrintedSheet; pictures: Record<string, string> }) {
  const { issuer, dateline } = sheet;
  const picture = (id: number | null, alt: string, className?: string) =>
    id && <img src={pictures[id]} alt={alt} className={className} />;
  const blocks = (tables: boolean) =>
    sheet.blocks.map((block, index) => (block.type === 'table') === tables && <BlockView key={index} block={block} />);
  return (
    <article
      className="paper-sheet"
      aria-label={sheet.footer}
      data-format={sheet.format}
      data-watermark={sheet.watermark ?? undefined}
    >
      <header>
        {picture(sheet.logo, '')}
        <p>
          <b>{issuer.name}</b>
        </p>
        {issuer.branch}
        {issuer.credentials.map((line) => (
          <small key={line}>{line}</small>
        ))}
        <h2>{sheet.title}</h2>
        {sheet.subtitle}
        {sheet.remark && (
          <p>
            <b>{sheet.remark}</b>
          </p>
        )}
      </header>
      {dateline && (
        <p className="paper-row">
          <span>{dateline.place}</span>
          <span>{dateline.date}</span>
        </p>
      )}
      <div className="paper-row">
        <div>{blocks(false)}</div>
        {sheet.qr && (
          <div className="paper-side">
            {picture(sheet.photo, 'Фотография')}
            <img src={sheet.qr} alt="QR-код страницы проверки" />
            <small>Проверка подлинности</small>
            <small style={{ whiteSpace: 'pre' }}>{printedVerifyCode(sheet.verify_url ?? '')}</small>
          </div>
        )}
      </div>
      {blocks(true)}
      <div className="paper-row paper-signatures">
        <div>
          {sheet.signers.map(({ role, name, signature }, index) => (
            <div key={index} className="paper-signer">
              <span>{role}</span>
              <span>{picture(signature, 'Подпись')}</span>
              <span>{name}</span>
            </div>
          ))}
        </div>
        {picture(sheet.stamp, 'Печать', 'paper-stamp') ?? <small>М. П.</small>}
      </div>
    </article>
  );
}
