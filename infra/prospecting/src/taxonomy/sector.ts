export type CodeScheme = 'ciiu' | 'cnae' | 'scian';
