import { use, useEffect } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';
import { CanHoldNavigation } from './can-hold-navigation';
import { GuardedForms, LeavingQuestion } from './unsaved-forms';
import type { FormState } from './use-api-form';

interface WarningProps {
  form: FormState;
  followsQuery?: boolean;
}

export function UnsavedWarning(props: WarningProps) {
  const guarded = use(GuardedForms);
  useEffect(() => {
    guarded.add(props.form);
    return () => void guarded.delete(props.form);
  }, [guarded, props.form]);
  useBeforeUnload((event) => {
    if (props.form.hasUnsavedChanges()) event.preventDefault();
  });
  return use(CanHoldNavigation) && <LeavingDialog {...props} />;
}

function LeavingDialog({ form, followsQuery }: WarningProps) {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      (currentLocation.pathname !== nextLocation.pathname ||
        (followsQuery === true && currentLocation.search !== nextLocation.search)) &&
      form.hasUnsavedChanges(),
  );
  return (
    <LeavingQuestion
      opened={blocker.state === 'blocked'}
      onStay={() => blocker.reset?.()}
      onLeave={() => blocker.proceed?.()}
    />
  );
}
