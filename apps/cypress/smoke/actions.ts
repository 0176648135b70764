type Name = string | RegExp;

interface Demo {
  accounts: { name: string; login: string; password: string }[];
}

export const button = (name: Name) => cy.findByRole('button', { name });
export const link = (name: Name) => cy.findByRole('link', { name });
export const heading = (name: Name) => cy.findByRole('heading', { name });
export const field = (label: string) =>
  cy.findAllByLabelText(new RegExp(`^${label}( \\*)?$`), { selector: 'input' }).filter(':visible');

export function fill(values: Record<string, string>): void {
  for (const [label, value] of Object.entries(values)) field(label).type(`{selectAll}${value}`);
}

export function signIn(login: string, password: string): void {
  cy.visit('/auth');
  cy.get('input[name=login]').type(login);
  cy.get('input[name=password]').type(password);
  button('Войти').click();
  button(/^Профиль/).should('be.visible');
}

export function signInAs(name: 'admin' | 'manager' | 'client'): void {
  cy.request<Demo>('/api/v1/demo').then(({ body }) => {
    const account = body.accounts.find((each) => each.name === name);
    if (!account) throw new Error(`The demo has no account named ${name}`);
    signIn(account.login, account.password);
  });
}
