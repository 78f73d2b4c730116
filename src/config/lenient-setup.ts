export * from '../languages/shared/install/lenient-setup.ts';
