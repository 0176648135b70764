/** Help and the public catalogue belong to no company; `help.spec.ts` tests who reads an article. */
export const exempt = ['getTutorial', 'getFaq', 'getOffer'];
