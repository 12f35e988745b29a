// Finding things on a campaign's page.
export const paper = (person) => person.page.getByRole("tabpanel");
export const slip = (person, name) => person.page.getByRole("region", { name });
export const field = (scope, name) => scope.getByRole("combobox", { name }).or(scope.getByRole("textbox", { name }));
export const button = (scope, name) => scope.getByRole("button", { name });
export const unfold = (scope, title) => scope.locator("summary", { hasText: title }).click();
