import { Database, invalid, type Actor } from '#platform';
import { splitFullName, type PersonName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { LearnerWriter } from '../learners/learner-writer';
import { Learner } from '../learners/learner.entity';
import { Scope } from '../scope/scope';
import { guessSex, nameCases, OBLIQUE_CASES, type CorrectedCases } from './declension';
import type { CaseCorrections, NameQuestion } from './names.schemas';

const analysisOf = (person: Required<PersonName> & Pick<Learner, 'sex' | 'corrected_cases'>) => ({
  ...person,
  sex: person.sex ?? guessSex(person),
  cases: nameCases(person),
  corrected: OBLIQUE_CASES.filter((name) => person.corrected_cases?.[name]),
});

@Injectable()
export class NamesService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly writer: LearnerWriter,
  ) {}

  /** Corrections come only from employees whom the actor sees, so one client's never reach another. */
  async analyze(actor: Actor, { full_name, sex }: NameQuestion) {
    const name = splitFullName(full_name);
    if (!name.first_name) throw invalid('full_name', 'name_incomplete', 'Нужны хотя бы фамилия и имя.');
    const corrected = await this.scope
      .query(actor, Learner, 'learner')
      .andWhere({ ...name, middle_name: name.middle_name ?? IsNull(), corrected_cases: Not(IsNull()) })
      .orderBy('learner.id', 'DESC')
      .limit(1)
      .getOne();
    return analysisOf({
      ...name,
      sex: sex ?? corrected?.sex ?? null,
      corrected_cases: corrected?.corrected_cases ?? null,
    });
  }

  async ofLearner(actor: Actor, id: number) {
    return analysisOf(await this.scope.get(actor, Learner, id));
  }

  /** Only forms that differ from the rules' own are kept. */
  correct(actor: Actor, id: number, corrections: CaseCorrections) {
    return this.db.transaction(async () => {
      const edits = (await this.writer.lock(actor, [id])).map((learner) => {
        const byRules = nameCases({ ...learner, corrected_cases: null });
        const wanted = { ...learner.corrected_cases, ...corrections };
        const kept = OBLIQUE_CASES.filter((name) => wanted[name] && wanted[name] !== byRules[name]);
        const forms = Object.fromEntries(kept.map((name) => [name, wanted[name]])) as CorrectedCases;
        return { learner, changes: { corrected_cases: kept.length > 0 ? forms : null } };
      });
      await this.writer.change(actor, edits, null);
      return this.ofLearner(actor, id);
    });
  }
}
