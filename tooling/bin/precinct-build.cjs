#!/usr/bin/env node
require('tsx/cjs');
require('../src/build-here.ts');
