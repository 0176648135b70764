import { useGetBidFilePreviewQuery, type BidFilePreview } from '@dopusk/api-client/orders';
import { pathTo } from '@dopusk/roles';
import {
  ColumnMapping,
  Facts,
  ImportErrors,
  importVerdict,
  LinkButton,
  Loaded,
  Panel,
  type ImportOutcome,
  type ImportResult,
} from '@dopusk/ui';
import { Alert, Button } from '@mantine/core';
import { useState } from 'react';
import { Navigate } from 'react-router-dom';
import { CourseQuestions } from './course-questions';
import { PlannedBids, PlannedPeople } from './planned-bids';
import type { Answers, FileTarget } from './use-bid-file';

interface OutcomeProps extends ImportOutcome<{ answers: Answers }> {
  target: FileTarget;
}

interface VerdictProps extends OutcomeProps {
  result: ImportResult;
  bids: NonNullable<BidFilePreview['bids']>;
  isStale: boolean;
}

function Verdict({ target, result, bids, isStale, isSending, resend }: VerdictProps) {
  const refused = new Set(result.errors.map(({ row }) => row)).size;
  const [first, second] = bids;
  const isRepeat = bids.every((bid) => bid.is_repeat);
  if (refused === 0 && result.updated === 0 && isRepeat) {
    return (
      <Panel
        title="Этот файл уже загружен"
        description="Все эти слушатели уже записаны на свои курсы, второй раз мы их не добавим."
        actions={
          first?.bid_id &&
          !second && (
            <LinkButton to={pathTo('bid', { bid_id: first.bid_id })}>Открыть заявку № {first.bid_id}</LinkButton>
          )
        }
      />
    );
  }
  const [label, effect] = isRepeat
    ? ['Обновить карточки', 'Эти слушатели уже записаны на свои курсы: обновятся только их карточки.']
    : [
        target.bid ? 'Записать слушателей' : second ? 'Создать заявки' : 'Создать заявку',
        'Новые люди попадут и в список сотрудников.',
      ];
  const next = `Пока ничего не записано. ${refused > 0 ? 'Исправьте файл и выберите его снова или загрузите только верные строки.' : effect}`;
  const action = first && (
    <Button
      variant={refused > 0 ? 'default' : undefined}
      loading={isSending}
      disabled={isStale}
      onClick={() => resend({ dry_run: false, skip_invalid: refused > 0 })}
    >
      {refused > 0 ? 'Загрузить только верные строки' : label}
    </Button>
  );
  return (
    <Panel
      title={refused > 0 ? 'В файле есть ошибки' : 'Файл готов к загрузке'}
      description={isStale ? 'Выбор изменён: проверьте файл ещё раз.' : next}
      actions={action}
    >
      <Facts
        columns={4}
        facts={{
          Слушателей: result.created + result.updated + result.unchanged,
          'Новых сотрудников': result.created,
          'Карточек обновится': result.updated,
          'Строк с ошибками': refused,
        }}
      />
    </Panel>
  );
}

/** One new draft goes straight on to its checkout. */
function Written({ target, bids }: Pick<VerdictProps, 'target' | 'bids'>) {
  const id = bids.length === 1 && bids[0]?.bid_id;
  if (!id)
    return (
      <PlannedBids title="Заявки созданы" description="Это черновики: оформите каждую, и появится счёт." bids={bids} />
    );
  const isDraft = target.bid ? target.bid.status === 'draft' : !bids[0]?.is_repeat;
  return <Navigate replace to={isDraft ? pathTo('checkout', { order_id: id }) : pathTo('bid', { bid_id: id })} />;
}

function Outcome({ preview, ...props }: OutcomeProps & { preview: BidFilePreview }) {
  const { job, attempt, target, resend } = props;
  const { layout, bids = [], questions = [], offers = [], people = [] } = preview;
  const [picked, setPicked] = useState<Answers>({});
  const [areColumnsEdited, setColumnsEdited] = useState(false);
  const { result, isWritten } = importVerdict(props);
  if (isWritten) return <Written target={target} bids={bids} />;

  // Until the questions are answered, their rows' errors say nothing new.
  const isAsking = questions.some(({ course_ids }) => course_ids.length === 0);
  const isFirstAsking = isAsking && Object.keys(attempt.answers).length === 0;
  const isStale = areColumnsEdited || Object.keys(picked).length > 0;
  const answers = { ...Object.fromEntries(questions.map(({ text, course_ids }) => [text, course_ids])), ...picked };
  // The button under edited columns sends the courses too.
  const offersCheck = (isAsking || isStale) && !areColumnsEdited;
  const repeated = bids.length === 1 && bids[0]?.is_repeat && bids[0].bid_id;
  return (
    <>
      {!result && (
        <Alert color="red" title="Файл не загружен">
          {job.message}
        </Alert>
      )}
      {result && !isFirstAsking && <Verdict {...props} result={result} bids={bids} isStale={isStale} />}
      {questions.length > 0 && (
        <CourseQuestions
          questions={questions}
          offers={offers}
          needsAnswer={isAsking}
          answers={answers}
          onChange={(text, course_ids) => setPicked({ ...picked, [text]: course_ids })}
          onApply={offersCheck ? () => resend({ answers: { ...attempt.answers, ...answers } }) : undefined}
        />
      )}
      {result && !isFirstAsking && <ImportErrors jobId={job.id} errors={result.errors} />}
      {bids.length > 0 && (
        <PlannedBids title={repeated ? `Уже есть в заявке № ${repeated}` : 'Что будет в заявке'} bids={bids} />
      )}
      {people.length > 0 && <PlannedPeople people={people} />}
      {layout && (
        <ColumnMapping
          layout={layout}
          needsAnswer={!result}
          onApply={(mapping) => resend({ mapping, answers: { ...attempt.answers, ...picked } })}
          onEdit={() => setColumnsEdited(true)}
        />
      )}
    </>
  );
}

export function BidFileOutcome(props: OutcomeProps) {
  return (
    <Loaded query={useGetBidFilePreviewQuery({ jobId: props.job.id })}>
      {(preview) => <Outcome {...props} preview={preview} />}
    </Loaded>
  );
}
