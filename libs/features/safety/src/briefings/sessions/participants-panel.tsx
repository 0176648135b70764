import {
  useListBriefingParticipantsQuery,
  useRemoveBriefingParticipantMutation,
  useUnmarkEducatedMutation,
  type BriefingParticipant,
  type BriefingSession,
} from '@dopusk/api-client/briefings';
import { formatDate } from '@dopusk/ru';
import {
  ConfirmButton,
  DialogButton,
  Entry,
  PagedTable,
  Panel,
  SearchFilter,
  StatusBadge,
  useListParams,
} from '@dopusk/ui';
import { Checkbox } from '@mantine/core';
import { useState } from 'react';
import { PARTICIPANT_STATUSES } from '../words';
import { InviteForm, OralForm } from './session-forms';

function resultOf({ briefed_on, check_form, score, attempts_count, next_due_on }: BriefingParticipant): string {
  if (!briefed_on) return score === null ? '' : `Тест не сдан: ${score}%, попыток: ${attempts_count}`;
  const check = check_form === 'test' ? `тест, ${score}%` : 'устный опрос';
  return `${formatDate(briefed_on)}, ${check}${next_due_on ? `. Повторить до ${formatDate(next_due_on)}` : ''}`;
}

function cardOf({ position, department, birth_date }: BriefingParticipant): string {
  const gaps = [!position && 'должности', !birth_date && 'даты рождения'].filter(Boolean).join(' и ');
  return [position, department, gaps && `для журнала в карточке не хватает ${gaps}`].filter(Boolean).join(' · ');
}

function Removal({
  id,
  person: { learner_id: learnerId, full_name, briefed_on },
}: {
  id: number;
  person: BriefingParticipant;
}) {
  const [remove] = useRemoveBriefingParticipantMutation();
  const [unmark] = useUnmarkEducatedMutation();
  const label = briefed_on ? 'Снять отметку' : 'Убрать';
  return (
    <ConfirmButton
      destructive
      button={{ size: 'xs' }}
      label={label}
      question={`${label}: ${full_name}?`}
      consequence={
        briefed_on
          ? 'Запись исчезнет из журнала, и инструктаж нужно будет пройти заново.'
          : 'Этот инструктаж работнику проходить не придётся.'
      }
      onConfirm={() => (briefed_on ? unmark : remove)({ id, learnerId }).unwrap()}
    />
  );
}

export function ParticipantsPanel({ session }: { session: BriefingSession }) {
  const list = useListParams();
  const query = useListBriefingParticipantsQuery({ id: session.id, page: list.page, search: list.text('search') });
  const [ticked, setTicked] = useState<number[]>([]);
  const isOpen = session.status !== 'draft' && session.educated_count < session.participants_count;
  const tick = ({ learner_id, full_name, briefed_on }: BriefingParticipant) =>
    !briefed_on && (
      <Checkbox
        aria-label={`Выбрать: ${full_name}`}
        checked={ticked.includes(learner_id)}
        onChange={({ currentTarget }) =>
          setTicked(currentTarget.checked ? [...ticked, learner_id] : ticked.filter((id) => id !== learner_id))
        }
      />
    );
  const actions = (
    <>
      {!session.is_shared && (
        <DialogButton variant="default" label="Добавить" title="Добавить участников" dialogSize="lg">
          {(close) => <InviteForm session={session} onDone={close} />}
        </DialogButton>
      )}
      {isOpen && (
        <DialogButton
          label={ticked.length > 0 ? `Записать устный: ${ticked.length}` : 'Записать устный'}
          title="Устный инструктаж"
          dialogSize="lg"
        >
          {(close) => (
            <OralForm
              session={session}
              learnerIds={ticked}
              onDone={() => {
                setTicked([]);
                close();
              }}
            />
          )}
        </DialogButton>
      )}
    </>
  );
  return (
    <Panel
      flush
      title="Участники"
      description={`Прошли ${session.educated_count} из ${session.participants_count}`}
      actions={actions}
    >
      <PagedTable
        query={query}
        list={list}
        empty={{ title: 'Участников нет', text: 'Здесь будут работники, которым назначен этот инструктаж.' }}
        filters={session.participants_count > 10 && <SearchFilter list={list} label="Фамилия или должность" />}
        columns={[
          isOpen && { title: 'Выбор', kind: 'control', cell: tick },
          { title: 'Работник', cell: (person) => <Entry note={cardOf(person)}>{person.full_name}</Entry> },
          {
            title: 'Результат',
            cell: (person) => (
              <Entry note={resultOf(person)}>
                <StatusBadge
                  status={
                    person.is_dismissed && !person.briefed_on
                      ? ['Уволен', 'neutral']
                      : PARTICIPANT_STATUSES[person.status]
                  }
                />
              </Entry>
            ),
          },
          { title: 'Действия', kind: 'control', cell: (person) => <Removal id={session.id} person={person} /> },
        ]}
      />
    </Panel>
  );
}
