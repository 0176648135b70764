import { Announcer } from '#outreach';
import { items } from '../support/http';

export async function aims({ app, client }) {
  await app.get(Announcer).announce();
  const [entry] = await items(client.get('/notifications'));
  return { deleteNotification: [[entry.id]], clearNotifications: [[client.me.id, 'empty']] };
}
