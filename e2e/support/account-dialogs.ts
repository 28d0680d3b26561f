import { expect, type Page } from '@playwright/test';

import { TEST_PASSWORD } from './stack/stack-tools';

export const field = (page: Page, label: string) =>
  page.getByRole('dialog').getByLabel(label, { exact: true });

export async function openDialog(page: Page, button: string) {
  // The page is visible before it is alive, and a click made too early may be lost.
  await expect(async () => {
    await page.getByRole('banner').getByRole('button', { name: button }).click({ timeout: 2000 });
    await expect(page.getByRole('dialog')).toBeAttached({ timeout: 5000 });
  }).toPass();
}

export async function logIn(page: Page, email: string, password = TEST_PASSWORD) {
  await field(page, 'Correo electrónico').fill(email);
  await field(page, 'Contraseña').fill(password);
  await page.keyboard.press('Enter');
}
