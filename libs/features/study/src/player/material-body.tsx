import './material.css';

import type { Material } from '@dopusk/api-client/study';
import { formatFileSize } from '@dopusk/ru';
import { StoredHtml } from '@dopusk/ui';
import { Alert, Button, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconDownload, IconExternalLink } from '@tabler/icons-react';
import { useEffect, useState } from 'react';

export interface Place {
  /** Seconds into a video, or percent of a text. */
  startAt?: number;
  onMove?: (position: number) => void;
}

const scrollable = () => Math.max(1, document.documentElement.scrollHeight - window.innerHeight);

function RichText({ html, startAt = 0, onMove }: Place & { html: string }) {
  const [start] = useState(startAt);
  useEffect(() => {
    // Newer browsers return a promise here, which React would take for a clean-up.
    window.scrollTo(0, (scrollable() * start) / 100);
  }, [start]);
  useWindowEvent('scroll', () => onMove?.(Math.max(0, Math.round((100 * window.scrollY) / scrollable()))));
  return <StoredHtml html={html} />;
}

/** A plain link, so that the browser streams the file and can resume it. */
function FileLink({ material: { kind, file, file_url } }: { material: Material }) {
  if (!file || !file_url) return null;
  const opens = kind === 'pdf' ? { target: '_blank' } : { download: file.name };
  return (
    <div>
      <Button
        component="a"
        href={file_url}
        {...opens}
        variant="default"
        size="lg"
        fullWidth
        leftSection={<IconDownload size={20} aria-hidden />}
      >
        {kind === 'pdf' ? 'Открыть PDF' : 'Скачать файл'}
      </Button>
      <Text size="sm" c="dimmed" ta="center" mt={6}>
        {file.name}, {formatFileSize(file.size)}
      </Text>
    </div>
  );
}

function Video({ material, startAt = 0, onMove }: Place & { material: Material }) {
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) {
    return (
      <>
        <Alert color="yellow">
          Видео не открылось: пропала связь или браузер не знает этот формат. Его можно скачать.
        </Alert>
        <FileLink material={material} />
      </>
    );
  }
  return (
    <video
      className="material-video"
      src={material.file_url ?? undefined}
      aria-label={material.title}
      controls
      playsInline
      preload="metadata"
      onLoadedMetadata={({ currentTarget: video }) => (video.currentTime = startAt < video.duration - 1 ? startAt : 0)}
      onTimeUpdate={({ currentTarget: video }) => onMove?.(Math.floor(video.currentTime))}
      onError={() => setFailed(true)}
    />
  );
}

function OutsideLink({ url }: { url: string }) {
  return (
    <div>
      <Button
        component="a"
        href={url}
        target="_blank"
        rel="noreferrer"
        variant="default"
        size="lg"
        fullWidth
        leftSection={<IconExternalLink size={20} aria-hidden />}
      >
        Открыть ссылку
      </Button>
      <Text size="sm" c="dimmed" ta="center" mt={6}>
        Сайт {new URL(url).hostname} откроется в новой вкладке.
      </Text>
    </div>
  );
}

/** Any material but a SCORM module, which needs to know whose progress it keeps. */
export function MaterialBody({ material, ...place }: Place & { material: Material }) {
  const { kind, html, url, file_url, title } = material;
  if (kind === 'text') return <RichText html={html} {...place} />;
  if (kind === 'video') return <Video material={material} {...place} />;
  if (url) return <OutsideLink url={url} />;
  // A phone shows no PDF inside a page, or only its first sheet.
  const fitsInPage = kind === 'pdf' && navigator.pdfViewerEnabled && window.matchMedia('(pointer: fine)').matches;
  return (
    <>
      {fitsInPage && file_url && <iframe className="material-pdf" src={file_url} title={title} />}
      <FileLink material={material} />
    </>
  );
}
