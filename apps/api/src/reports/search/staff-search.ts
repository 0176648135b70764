import { IssuedDocument } from '#documents';
import { Bid } from '#orders';
import { Company, Learner, Scope } from '#people';
import { containing, folded, MAX_ID, search, view, type Actor } from '#platform';
import { pathTo } from '@dopusk/roles';
import { DOCUMENT_TITLES, formatDate, formatMoney, fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { HIT_KINDS, inRussianLayout, termsOf, type HitKind, type Terms } from './search-terms';

export const Hit = z
  .object({ kind: z.enum(HIT_KINDS), id: z.int(), title: z.string(), note: view.maybeText, link: z.string() })
  .meta({ id: 'SearchHit' });
type Hit = z.output<typeof Hit>;
type Found = Promise<Omit<Hit, 'kind'>[]>;

const PER_KIND = 6;

/** «Ив» fits thousands of people, and ordering them all would cost more than finding them. */
const CANDIDATES = 100;

/** A trigram index cannot serve a shorter part of a word or number. */
const SHORTEST_PART = 3;

// The leading space lets a pattern hold to the start of a word.
const PERSON_NAME = `translate(lower(' ' || person.last_name || ' ' || person.first_name || ' ' || coalesce(person.middle_name, '')), 'ё-''’', 'е   ')`;

/** Patterns that narrow people by the index. It serves even «Ли», once the pattern shows that a word starts there. */
const indexPatterns = (word: string) =>
  word.length < SHORTEST_PART ? ['', '% ', '%-', `%'`, '%’'].map((start) => `${start}${word}%`) : [containing(word)];

// These two are the expressions of indexes, and must stay the same as in the migration.
const SNILS = `translate(person.snils, '- ', '')`;
const DOCUMENT_NUMBER = folded('document.number');

const BID_STATES = { draft: 'черновик', cancelled: 'отменена', registered: null, completed: null };

const noteOf = (...parts: unknown[]) => parts.filter(Boolean).join(' · ') || null;

@Injectable()
export class StaffSearch {
  constructor(private readonly scope: Scope) {}

  async find(actor: Actor, typed: string): Promise<Hit[]> {
    const hits = await this.hits(actor, termsOf(typed));
    const retyped = hits.length === 0 && inRussianLayout(typed);
    return retyped ? this.hits(actor, termsOf(retyped)) : hits;
  }

  private async hits(actor: Actor, terms: Terms): Promise<Hit[]> {
    if (terms.words.length === 0) return [];
    const ofKind = async (kind: HitKind) => (await this[kind](actor, terms)).map((hit) => ({ ...hit, kind }));
    return (await Promise.all(terms.kinds.map(ofKind))).flat();
  }

  private async company(actor: Actor, { words, digits }: Terms): Found {
    const query = this.scope.query(actor, Company, 'company');
    const isInn = digits !== undefined && digits.length >= SHORTEST_PART;
    const columns = ['company.name', 'company.full_name', ...(digits && !isInn ? [] : ['company.inn'])];
    const companies = await search(query, columns, digits ?? words.join(' '))
      .orderBy('length(company.name)')
      .addOrderBy('company.id')
      .limit(PER_KIND)
      .getMany();
    return companies.map(({ id, name, inn, kpp }) => ({
      id,
      title: name,
      note: noteOf(inn && `ИНН ${inn}`, kpp && `КПП ${kpp}`),
      link: pathTo('companyEmployees', { company_id: id }),
    }));
  }

  private async person(actor: Actor, { words, digits }: Terms): Found {
    if (digits ? digits.length < SHORTEST_PART : words.every((word) => word.length < 2)) return [];
    const hasWords = words
      .map((_, place) => `person.search_text LIKE ANY(:patterns${place}) AND ${PERSON_NAME} LIKE :word${place}`)
      .join(' AND ');
    // Words in the order of the full name come first: «Иванов П» is Иванов Пётр before Петров Иван Иванович.
    const inOrder = `${PERSON_NAME} LIKE :in_order`;
    const some = (condition: string) =>
      `(${this.scope.query(actor, Learner, 'person').select('person.id').andWhere(condition).limit(CANDIDATES).getQuery()})`;
    const candidates = (digits ? [`${SNILS} LIKE :digits`] : [`${hasWords} AND ${inOrder}`, hasWords])
      .map(some)
      .join(' UNION ');
    const people = await this.scope
      .query(actor, Learner, 'person')
      .innerJoinAndSelect('person.company', 'company')
      .andWhere(`person.id IN (${candidates})`, {
        digits: `${digits}%`,
        in_order: ` ${words.join('% ')}%`,
        ...Object.fromEntries(words.map((word, place) => [`word${place}`, `% ${word}%`])),
        ...Object.fromEntries(words.map((word, place) => [`patterns${place}`, indexPatterns(word)])),
      })
      .orderBy(inOrder, 'DESC')
      .addOrderBy('person.dismissed_on IS NULL', 'DESC')
      .addOrderBy('person.last_name')
      .addOrderBy('person.first_name')
      .addOrderBy('person.id')
      .limit(PER_KIND)
      .getMany();
    return people.map((person) => ({
      id: person.id,
      title: fullName(person),
      note: noteOf(person.company.name, person.position, digits && person.snils, person.dismissed_on && 'не работает'),
      link: pathTo('learnerEdit', { company_id: person.company_id, learner_id: person.id }),
    }));
  }

  private async bid(actor: Actor, { text }: Terms): Found {
    if (!/^\d+$/.test(text) || Number(text) > MAX_ID) return [];
    const bids = await this.scope
      .query(actor, Bid, 'bid')
      .innerJoinAndSelect('bid.company', 'company')
      .andWhere({ id: Number(text) })
      .getMany();
    return bids.map(({ id, company, total, status }) => ({
      id,
      title: `Заявка № ${id}`,
      note: noteOf(company.name, total && formatMoney(total), BID_STATES[status]),
      link: pathTo('bid', { bid_id: id }),
    }));
  }

  /** Numbers start again each year, so one number may be several invoices. */
  private async invoice(actor: Actor, { text }: Terms): Found {
    if (!/^\d+$/.test(text)) return [];
    const invoices = await this.scope
      .query(actor, Bid, 'bid')
      .innerJoin('bid.company', 'company')
      .innerJoin('invoices', 'invoice', 'invoice.bid_id = bid.id')
      .andWhere('invoice.number = :number', { number: text.replace(/^0+/, '') })
      .select('invoice.id', 'id')
      .addSelect(['bid.id AS bid_id', 'company.name AS name', 'invoice.number AS number', 'invoice.total AS total'])
      .addSelect(['invoice.issued_on AS issued_on', 'invoice.voided_at IS NOT NULL AS is_void'])
      .orderBy('invoice.id', 'DESC')
      .limit(PER_KIND)
      .getRawMany<
        Record<'id' | 'bid_id' | 'total', number> &
          Record<'name' | 'number' | 'issued_on', string> & { is_void: boolean }
      >();
    return invoices.map(({ id, bid_id, name, number, total, issued_on, is_void }) => ({
      id,
      title: `Счёт № ${number} от ${formatDate(issued_on)}`,
      note: noteOf(name, formatMoney(total), is_void && 'аннулирован'),
      link: pathTo('bid', { bid_id }),
    }));
  }

  /** The whole number first, then numbers that hold the text. */
  private async document(actor: Actor, { text }: Terms): Found {
    if (!/\d/.test(text)) return [];
    const matching = (condition: string) =>
      this.scope
        .query(actor, IssuedDocument, 'document')
        .leftJoinAndSelect('document.company', 'company')
        .leftJoinAndSelect('document.learner', 'holder')
        .andWhere(condition, { text, part: containing(text) })
        .orderBy('document.id', 'DESC')
        .limit(PER_KIND)
        .getMany();
    const [whole, partly] = await Promise.all([
      matching(`${DOCUMENT_NUMBER} = :text`),
      text.length < SHORTEST_PART
        ? []
        : matching(`document.search_text LIKE :part AND ${DOCUMENT_NUMBER} LIKE :part AND ${DOCUMENT_NUMBER} <> :text`),
    ]);
    return [...whole, ...partly]
      .slice(0, PER_KIND)
      .map(({ id, kind, number, issued_on, learner, company, annulled_at }) => ({
        id,
        title: `${DOCUMENT_TITLES[kind]} № ${number}`,
        note: noteOf(formatDate(issued_on), learner && fullName(learner), company?.name, annulled_at && 'аннулирован'),
        link: `${pathTo('documentRegister')}?${new URLSearchParams({ search: number, kind, from: issued_on, to: issued_on })}`,
      }));
  }
}
