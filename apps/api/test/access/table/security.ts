/** No caller has a second factor, so these stop after the guards; `two-factor.spec.ts` goes further. */
const NO_FACTOR = { ends: '409 two_factor_off' };

export const rows = ({ me, ...our }, centre) => {
  const proof = { current_password: me.password };
  return {
    getOwnSessions: ['users'],
    endOwnSession: ['users', [me.session], proof],
    endOtherSessions: ['users', [], proof],
    endUserSessions: ['admin', [our.account]],

    getTwoFactor: ['users'],
    beginTwoFactor: ['users', [], proof],
    confirmTwoFactor: ['users', [], { otp: '000000' }, { ends: '409 no_enrolment' }],
    renewRecoveryCodes: ['users', [], { ...proof, otp: '000000' }, NO_FACTOR],
    disableTwoFactor: ['users', [], { ...proof, otp: '000000' }, NO_FACTOR],
    resetTwoFactor: ['admin', [centre.enrolled], proof],
    getStaffRule: ['admin'],
    setStaffRule: ['admin', [], { ...proof, required: false }],

    listAuditLog: ['admin'],
    getAuditChoices: ['admin'],
    exportAuditLog: ['admin'],

    exportMyData: ['users'],
    getPersonalData: ['admin', [our.account]],
    exportPersonalData: ['admin', [our.account]],
    erasePersonalData: ['admin', [centre.leaver], centre.erasure],
    listErasureActs: ['admin'],
    downloadErasureAct: ['admin', [centre.erasureAct]],
  };
};
