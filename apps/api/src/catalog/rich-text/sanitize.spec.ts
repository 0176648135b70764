import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { isBlankHtml, sanitizeMaterial } from './sanitize';

const STORED = `/api/v1/images/${'a'.repeat(22)}`;
const LINK = 'rel="noopener noreferrer" target="_blank"';

test.each([
  '<h2>Каска</h2><p><strong>Всегда</strong>, 2 м<sup>2</sup> &lt; 3</p>',
  '<ol start="3"><li>Раз</li></ol><table><tbody><tr><td colspan="2">Два</td></tr></tbody></table>',
  `<img src="${STORED}" alt="Знак" width="120" />`,
  `<a href="https://example.test/a" ${LINK}>Правила</a>`,
])('keeps %s', (html) => expect(sanitizeMaterial(html)).toBe(html));

const UNWANTED = [
  ['<h1 style="color:red" onclick="run()">Тема</h1>', '<h2>Тема</h2>'],
  ['<script>run()</script><style>p{}</style>Текст', 'Текст'],
  ['<a href=" JaVa&#10;Script:run()">Сюда</a>', `<a ${LINK}>Сюда</a>`],
  ['<iframe src="https://example.test"></iframe><form><input name="password"></form>', ''],
  ['<img src="https://example.test/a.png"><img src="/api/v1/courses">', ''],
  [`<img src="${STORED}" onerror="run()" width="100%">`, `<img src="${STORED}" alt="" />`],
  ['<svg onload="run()"><circle /></svg>', ''],
];

test.each(UNWANTED)('cleans %s', (html, clean) => expect(sanitizeMaterial(html)).toBe(clean));

test('leaves nothing that runs, however the markup is cut and joined', () => {
  const piece = fc.tuple(fc.constantFrom(...UNWANTED.map(([html]) => html)), fc.nat(15), fc.nat(70));
  const property = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
    const clean = sanitizeMaterial(pieces.map(([html, from, length]) => html.slice(from, from + length)).join(''));
    const names = [];
    new Parser({ onopentag: (tag, attributes) => names.push(tag, ...Object.keys(attributes)) }).end(clean);
    expect(names.filter((name) => /^(on|script|style|iframe|svg|form|input)/.test(name))).toEqual([]);
    expect(clean).not.toMatch(/<a [^>]*href="\s*java\s*script:/i);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test('a text is blank unless it has words or a picture', () => {
  expect(['<p> </p><p><br /></p>', '<p>а</p>', `<img src="${STORED}" />`].map(isBlankHtml)).toEqual([
    true,
    false,
    false,
  ]);
});

test('tags nested past the limit are refused, however many stand side by side', () => {
  expect(() => sanitizeMaterial('<b>'.repeat(2001))).toThrow('больше 2000 вложенных тегов');
  expect(sanitizeMaterial('<b>а</b><br>'.repeat(3000))).toBe('<b>а</b><br />'.repeat(3000));
});
