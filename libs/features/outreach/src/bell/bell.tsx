import './bell.css';

import { BELL_HASH } from '@dopusk/roles';
import { toast } from '@dopusk/ui';
import { IconBell } from '@tabler/icons-react';
import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useUnreadCount } from './use-unread-count';

const loadPanel = () => import('./bell-panel');
const BellPanel = lazy(loadPanel);

export default function Bell() {
  const [unread, refresh] = useUnreadCount();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const { hash, pathname, search } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    if (hash !== BELL_HASH) return;
    button.current?.click();
    void navigate(pathname + search, { replace: true });
  }, [hash, pathname, search, navigate]);

  function open() {
    loadPanel().then(
      () => setOpen(true),
      () => toast.error('Нет связи с сервером. Уведомления откроются, когда она появится.'),
    );
  }

  function close() {
    setOpen(false);
    button.current?.focus();
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        className="bell mantine-focus-auto"
        aria-label={unread > 0 ? `Уведомления, новых: ${unread}` : 'Уведомления'}
        aria-haspopup="dialog"
        onClick={open}
      >
        <IconBell size={22} stroke={1.6} aria-hidden />
        {unread > 0 && <span className="bell-count">{unread > 99 ? '99+' : unread}</span>}
      </button>
      <Suspense>{isOpen && <BellPanel onClose={close} onChange={refresh} />}</Suspense>
    </>
  );
}
