/** Whoever had a way into these accounts has lost it: the password changed, the admin ended their sessions, or they were closed. */
export class AccountsShutOut {
  constructor(readonly userIds: number[]) {}
}
