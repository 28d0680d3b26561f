export const CMS_PATHS = {
  landing: '/dashboard/cms',
  pages: '/dashboard/cms/paginas',
  theme: '/dashboard/cms/tema',
  history: '/dashboard/cms/historial',
};
