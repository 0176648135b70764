import { api, DATA_TAG, explainFailure, isRequestFailure } from '@dopusk/api-client';
import { useGetPushKeyQuery, useListPushSubscriptionsQuery } from '@dopusk/api-client/channels';
import { Switch } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useDispatch } from 'react-redux';
import { checkPush, disablePush, enablePush, isPushSupported, NO_PERMISSION, NO_PUBKEY } from './push-subscription';

const IS_OFF = 'Учебный центр не включил уведомления в браузере.';
const IS_UNSUPPORTED = 'Этот браузер их не показывает. На iPhone сначала добавьте сайт на экран «Домой».';

function explain(failure: Error): string {
  const { message } = failure;
  if (message === NO_PUBKEY) return IS_OFF;
  if (message === NO_PERMISSION) return 'Браузер не дал разрешения. Разрешите уведомления в настройках сайта.';
  return isRequestFailure(failure) ? explainFailure(failure) : 'Не получилось. Проверьте связь и повторите.';
}

/** Turns push on or off in this browser. */
export default function PushSwitch() {
  const dispatch = useDispatch();
  const { data: key } = useGetPushKeyQuery();
  const { data: devices } = useListPushSubscriptionsQuery({});
  const [isOn, setOn] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const obstacle = key?.pubkey === null ? IS_OFF : isPushSupported() ? null : IS_UNSUPPORTED;

  // Again whenever the list of devices changes, since this one may have left it.
  useEffect(() => {
    if (isPushSupported()) checkPush().then(setOn, () => setOn(false));
  }, [devices]);

  async function change(wanted: boolean) {
    if (isBusy) return;
    setBusy(true);
    setError(null);
    try {
      await (wanted ? enablePush() : disablePush());
      setOn(wanted);
    } catch (failure) {
      setError(explain(failure as Error));
      setOn(await checkPush().catch(() => false));
    }
    setBusy(false);
    dispatch(api.util.invalidateTags([DATA_TAG]));
  }

  return (
    <Switch
      label="Уведомления на этом устройстве"
      description={obstacle ?? (isBusy ? 'Подождите…' : 'Приходят, даже когда сайт закрыт')}
      error={error}
      checked={isOn}
      disabled={obstacle !== null}
      onChange={({ currentTarget }) => void change(currentTarget.checked)}
    />
  );
}
