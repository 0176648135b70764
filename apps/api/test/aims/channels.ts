/** An endpoint is no id, and another user's answers 403; `web-push.spec.ts` tries that. */
export const exempt = ['getPushSubscription', 'deletePushSubscription'];

export const aims = ({ company }) => ({
  getEmailChoices: [[company.id]],
  updateEmailChoices: [[company.id], { notifications_list: [] }],
  resetEmailChoices: [[company.id]],
});
