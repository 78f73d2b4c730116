import { expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { pullRequest, reportOn, rowsOf } from './pull-request.ts';

const till = (name) => ({
  'till/staff.py': `from django.contrib.auth.models import Group\n\ndef hire():\n    Group.objects.create(name="${name}")\n`,
  'till/tests.py': `from django.contrib.auth.models import Group
from django.test import TestCase
from .staff import hire

class Hiring(TestCase):
    def test_group(self):
        hire()
        self.assertEqual(Group.objects.get().name, "${name}")
`,
});

test.skipIf(!hasEngine)('a break behind an edited test is found in a Django site, with its database', async () => {
  const site = {
    'requirements.txt': 'django\n',
    'manage.py': 'import os\nos.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")\n',
    'settings.py': `INSTALLED_APPS = ["django.contrib.auth", "django.contrib.contenttypes"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}
`,
    'till/__init__.py': '',
  };
  const report = await reportOn(pullRequest({ ...site, ...till('cashiers') }, till('clerks')));
  expect([report.verdict, rowsOf(report)]).toEqual(['review', { till: ['changed'] }]);
});
