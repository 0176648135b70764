export const OUTREACH = {
  modules: [],
  entities: [],
};
