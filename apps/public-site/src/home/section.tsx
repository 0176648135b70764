import { Container } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';

interface SectionProps {
  id: string;
  tone?: 'grey';
  children: ReactNode;
}

export function Section({ id, tone, children }: SectionProps) {
  const element = useRef<HTMLElement>(null);
  // The browser looks for an anchor before the page is drawn.
  useEffect(() => {
    if (window.location.hash === `#${id}`) element.current?.scrollIntoView();
  }, [id]);
  return (
    <section ref={element} id={id} className="home-section" data-tone={tone}>
      <Container size="lg">{children}</Container>
    </section>
  );
}

export function SectionTitle({ title, lead }: { title: string; lead: string }) {
  return (
    <hgroup className="home-title">
      <h2>{title}</h2>
      <p>{lead}</p>
    </hgroup>
  );
}
