/** Whoever had a way into these accounts has lost it: the password changed, or the account was closed. */
export class AccountsShutOut {
  constructor(readonly userIds: number[]) {}
}
