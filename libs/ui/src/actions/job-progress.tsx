import { explainFailure } from '@dopusk/api-client';
import { platformApi, useGetJobQuery, type Job } from '@dopusk/api-client/platform';
import { Alert, Progress, Text } from '@mantine/core';
import { skipToken } from '@reduxjs/toolkit/query';
import { useEffect, useEffectEvent } from 'react';

const POLL_MS = 700;

const isOver = (job?: Job) => job?.status === 'done' || job?.status === 'failed';

interface JobProgressProps {
  jobId: number;
  /** What is going on: «Отправляем логины». */
  label: string;
  onDone?: (job: Job) => void;
}

/** Polls a job until it is over. */
export function useJob(jobId: number | undefined) {
  const args = jobId ? { id: jobId } : skipToken;
  const { currentData: job } = platformApi.endpoints.getJob.useQueryState(args);
  const { error } = useGetJobQuery(args, { pollingInterval: isOver(job) ? 0 : POLL_MS });
  return { job, error, isOver: isOver(job) };
}

export function JobProgress({ jobId, label, onDone }: JobProgressProps) {
  const { job, error } = useJob(jobId);
  const isDone = job?.status === 'done';
  const announce = useEffectEvent(() => job && onDone?.(job));
  useEffect(() => {
    if (isDone) announce();
  }, [isDone, jobId]);

  if (job?.status === 'failed')
    return (
      <Alert color="red" title={`${label}: не получилось`}>
        {job.message}
      </Alert>
    );
  if (isDone) return <Alert role="status">{job.message ?? 'Готово.'}</Alert>;
  return (
    <Alert color="blue" role="status" title={job?.status === 'running' ? `${label}…` : `${label}: в очереди…`}>
      <Progress value={job?.progress ?? 0} animated color="blue" aria-label={label} />
      {error && (
        <Text size="sm" mt="xs">
          {explainFailure(error)}
        </Text>
      )}
    </Alert>
  );
}
