import { Button, type ButtonProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { toast } from '../feedback/toasts';
import { saveFile } from './download-button';
import { useJob } from './job-progress';

interface ExportButtonProps extends ButtonProps {
  /** Starts a job whose result has a `file_url`. A refusal is already a toast. */
  start: () => Promise<{ data?: { job_id: number } }>;
}

export function ExportButton({ start, ...button }: ExportButtonProps) {
  const [jobId, setJobId] = useState<number>();
  const [isStarting, setStarting] = useState(false);
  const { job, isOver } = useJob(jobId);
  const url = job?.result?.file_url;
  const failure = job?.status === 'failed' && job.message;
  useEffect(() => {
    if (typeof url === 'string') void saveFile(url);
    if (failure) toast.error(failure);
  }, [url, failure]);

  async function begin() {
    setStarting(true);
    setJobId((await start()).data?.job_id);
    setStarting(false);
  }
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} aria-hidden />}
      {...button}
      loading={isStarting || (jobId !== undefined && !isOver)}
      onClick={() => void begin()}
    />
  );
}
