import { Notice } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Component, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

function Crash() {
  return (
    <main>
      <Notice
        isPage
        icon={IconAlertTriangle}
        color="red"
        title="Страница не открылась"
        text="Возможно, пропала связь или вышла новая версия. Обновите страницу."
        action={<Button onClick={() => window.location.reload()}>Обновить</Button>}
      />
    </main>
  );
}

interface BoundaryProps {
  visit: string;
  children: ReactNode;
}

interface BoundaryState {
  visit?: string;
  hasCrashed: boolean;
}

class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { hasCrashed: false };

  static getDerivedStateFromError = () => ({ hasCrashed: true });

  static getDerivedStateFromProps = ({ visit }: BoundaryProps, state: BoundaryState) =>
    visit === state.visit ? null : { visit, hasCrashed: false };

  override render() {
    return this.state.hasCrashed ? <Crash /> : this.props.children;
  }
}

/** A screen that throws leaves a notice, and going back to another page tries the app again. */
export function CrashBoundary({ children }: { children: ReactNode }) {
  return <Boundary visit={useLocation().key}>{children}</Boundary>;
}
