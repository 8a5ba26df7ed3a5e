// The `build` of each library. In the workspace a library exports its source. This makes `dist` the package that users
// get: JavaScript and types file for file, under a manifest that points at them.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '..');
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

function compile() {
  writeJson('dist/tsconfig.json', {
    extends: '../tsconfig.json',
    compilerOptions: { noEmit: false, declaration: true, rootDir: '../src', outDir: '.' },
    exclude: ['*.test.*', '*.test-support.*', '*.stories.*', 'generate.ts'].map((name) => `../src/**/${name}`),
  });
  execSync('tsc --project dist', { stdio: 'inherit' });
  rmSync('dist/tsconfig.json');
  // tsc rewrites the paths of imports, but not those of workers and style sheets.
  for (const file of globSync('dist/**/*.js')) {
    const code = readFileSync(file, 'utf8');
    writeFileSync(
      file,
      code.replace(/\.tsx?(?=', import\.meta\.url)/g, '.js').replaceAll(".module.css'", ".module.js'"),
    );
  }
}

/** All rules go into `theme.css`, and each CSS module becomes a map of class names. So users need no CSS loader. */
async function compileStyles() {
  const options = { outfile: 'theme.js', bundle: true, write: false, format: 'esm', packages: 'external' };
  const all = globSync('src/**/*.module.css').map((file) => file.replaceAll('\\', '/'));
  // The order of the rules is the order of the imports, as it is in the app.
  const { metafile } = await build({ ...options, entryPoints: ['src/index.ts'], metafile: true });
  const imported = Object.keys(metafile.outputs['theme.css'].inputs).filter((file) => all.includes(file));
  const modules = [...new Set([...imported, ...all.sort()])];
  const lines = modules.map((file, index) => `export { default as m${index} } from './${file}';`);
  const contents = ["import './src/theme.css';", ...lines].join('\n');
  const [script, sheet] = (await build({ ...options, stdin: { contents, resolveDir: '.' } })).outputFiles;
  writeFileSync('dist/theme.css', sheet.text);
  const names = await import(`data:text/javascript,${encodeURIComponent(script.text)}`);
  for (const [index, file] of modules.entries()) {
    const path = file.replace(/^src(.*)css$/, 'dist$1js');
    writeFileSync(path, `export default ${JSON.stringify(names[`m${index}`])};\n`);
  }
}

function manifest() {
  const { scripts, devDependencies, publishConfig, exports, dependencies, ...rest } = readJson('package.json');
  const { engines } = readJson(join(root, 'package.json'));
  const mapValues = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
  const compiled = (source) => {
    const path = source.replace('./src/', './');
    const stem = path.replace(/\.tsx?$/, '');
    return stem === path ? path : { types: `${stem}.d.ts`, default: `${stem}.js` };
  };
  return {
    ...rest,
    engines,
    exports: mapValues(exports, compiled),
    dependencies: mapValues(dependencies, (range) => (range.startsWith('workspace:') ? rest.version : range)),
  };
}

if (process.env.npm_lifecycle_event === 'prepack' && basename(process.env.npm_execpath).startsWith('npm')) {
  console.error('npm would pack the source here. Use "pnpm pack", or "npm run pack" in the root.');
  process.exit(1);
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
compile();
if (existsSync('src/theme.css')) await compileStyles();
writeJson('dist/package.json', manifest());
copyFileSync(join(root, 'LICENSE'), 'dist/LICENSE');
