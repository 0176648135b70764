import type { Company } from '#people';
import { groupBy } from '#platform';
import { spelling } from './register-matching';

interface Named {
  inn?: string;
  kpp?: string;
  name?: string;
  full_name?: string;
}

/** The fifth and sixth digits of a КПП are the reason for registration, and 01 is the company's own address. */
const isHeadOffice = ({ kpp }: Named) => kpp?.slice(4, 6) === '01';

function heirOf(card: Company, rows: Named[]): Named | undefined {
  const named = rows.filter(({ name, full_name }) => spelling(name ?? full_name ?? '') === spelling(card.name));
  const likeliest = named.length > 0 ? named : rows;
  return rows.find(({ kpp }) => !kpp) ?? likeliest.find(isHeadOffice) ?? likeliest[0];
}

/** Tells which stored companies a row may mean. Branches share an ИНН and differ by КПП. */
export class StoredCompanies {
  private readonly byInn: Map<string | null, Company[]>;
  /** The one КПП of the file that takes a card with none. */
  private readonly claims = new Map<Company, string | undefined>();

  constructor(companies: Company[], rows: Named[]) {
    this.byInn = groupBy(companies, ({ inn }) => inn);
    for (const [inn, branches] of groupBy(rows, (row) => row.inn ?? '')) {
      const cards = this.byInn.get(inn) ?? [];
      const taken = new Set(cards.map(({ kpp }) => kpp));
      const open = cards.find(({ kpp }) => !kpp);
      const homeless = branches.filter(({ kpp }) => !kpp || !taken.has(kpp));
      if (open) this.claims.set(open, heirOf(open, homeless)?.kpp);
    }
  }

  /** Where one side has no КПП, the ИНН alone decides if it can. */
  fitting({ inn = '', kpp }: Named): Company[] {
    const cards = this.byInn.get(inn) ?? [];
    const exact = cards.find((card) => card.kpp === (kpp ?? null));
    if (exact) return [exact];
    return kpp ? cards.filter((card) => this.claims.get(card) === kpp) : cards;
  }
}
