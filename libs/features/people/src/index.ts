export * from './companies/company-picker';
export * from './companies/legal-fields';
export * from './learners/learner-form';
export * from './screens';
