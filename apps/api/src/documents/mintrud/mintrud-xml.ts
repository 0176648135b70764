import { mintrudProgram } from '#catalog';
import { countryName } from '#people';
import { heavyWork } from '#platform';
import { isForeigner } from '@dopusk/ru';
import type { CheckedPerson } from '../issued/document-content';
import type { RegistrySettings } from '../registries/registry-settings.entity';
import { byTrainer, outerIdOf, type MintrudEntry } from './mintrud-entry';
import type * as XmlThread from './xml.thread';

const { xmlDocument } = heavyWork.module<typeof XmlThread>('xml');

export const XML = 'application/xml';

/** The most that the ministry's schema allows in one file. */
export const MAX_RECORDS = 5000;

type Options = Pick<RegistrySettings, 'mintrud_citizenship'>;

/** The schema forbids an empty `IsForeignSnils`, so what is unknown is left out. */
function identityOf(person: CheckedPerson, { mintrud_citizenship }: Options) {
  const { snils, foreign_snils, citizenship } = person;
  const country = mintrud_citizenship === 'code' ? citizenship : countryName(citizenship);
  return {
    ...(snils ? { Snils: snils } : { IsForeignSnils: 'true', ForeignSnils: foreign_snils ?? undefined }),
    Citizenship: isForeigner(person) ? country : undefined,
  };
}

function registryRecord(entry: MintrudEntry, options: Options) {
  const { person, program_id } = entry;
  return {
    '@outerId': outerIdOf(entry),
    Worker: {
      LastName: person.last_name,
      FirstName: person.first_name,
      MiddleName: person.middle_name ?? '',
      ...identityOf(person, options),
      Position: person.position,
      EmployerInn: person.employer.inn,
      EmployerTitle: person.employer.name,
    },
    Organization: { Inn: entry.trainer_inn, Title: entry.trainer_name },
    Test: {
      '@isPassed': String(person.passed),
      '@learnProgramId': program_id,
      Date: person.checked_on,
      ProtocolNumber: entry.protocol_number,
      LearnProgramTitle: mintrudProgram(program_id).title,
    },
  };
}

/** Schema `educated_person_import` 1.0.9. */
export const registryXml = (entries: MintrudEntry[], options: Options) =>
  xmlDocument({ RegistrySet: { RegistryRecord: entries.map((entry) => registryRecord(entry, options)) } });

/** A set is one file or one push: one trainer's records, no more than the schema allows. */
export const intoSets = (entries: MintrudEntry[]): MintrudEntry[][] =>
  [...byTrainer(entries).values()].flatMap((own) =>
    Array.from({ length: Math.ceil(own.length / MAX_RECORDS) }, (_, index) =>
      own.slice(index * MAX_RECORDS, (index + 1) * MAX_RECORDS),
    ),
  );
