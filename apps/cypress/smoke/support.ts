import '@testing-library/cypress/add-commands';

// A page that the learner's service worker answers would bypass Cypress's proxy.
Cypress.on('window:before:load', (page) => {
  Reflect.deleteProperty(page.Navigator.prototype, 'serviceWorker');
});
