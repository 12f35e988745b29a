project(
  'kohu',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c17', 'warning_level=3', 'werror=true', 'buildtype=debugoptimized', 'b_pie=true'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DKOHU_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    '-Wformat=2',
  ),
  language: 'c',
)

# tests/lint/hardened.sh looks for each of these in the built programs.
hardening = cc.get_supported_arguments(
  '-fstack-protector-strong',
  '-fstack-clash-protection',
  '-fcf-protection=full',
  '-mbranch-protection=standard',
)
hardening += cc.get_supported_arguments('-fno-plt') # with -z now the stubs are only a detour
if get_option('optimization') not in ['0', 'plain'] and get_option('b_sanitize') == 'none'
  hardening += ['-U_FORTIFY_SOURCE', '-D_FORTIFY_SOURCE=3']
endif
add_project_arguments(hardening, language: 'c')
add_project_link_arguments('-Wl,-z,relro,-z,now,-z,noexecstack', language: 'c')

# Every include is written from the top of the tree, which lets tests/lint/layers.sh check its direction.
root = include_directories('.')

jansson = dependency('jansson', version: '>=2.14')
libcrypto = dependency('libcrypto', version: '>=3')
libcsv = cc.find_library('csv', has_headers: 'csv.h')
libcurl = dependency('libcurl', version: '>=7.85')
libinih = dependency('inih')
libqrencode = dependency('libqrencode')
libssl = dependency('libssl', version: '>=3')
libuv = dependency('libuv')
libwebsockets = dependency('libwebsockets')
libxxhash = dependency('libxxhash', version: '>=0.8')
libzstd = dependency('libzstd', version: '>=1.4')
sqlite = dependency('sqlite3', version: '>=3.38')
threads = dependency('threads')
zlib = dependency('zlib')

# It takes the place of malloc, so not under a sanitizer. Views are thousands of small blocks, which it is quicker with.
mimalloc = get_option('b_sanitize') == 'none' ? cc.find_library('mimalloc', required: false) : dependency('', required: false)
if mimalloc.found()
  # The linker would drop it from a program that does not call it by name.
  mimalloc = declare_dependency(link_args: '-Wl,--push-state,--no-as-needed,-lmimalloc,--pop-state')
endif
utf8proc = dependency('libutf8proc')
maths = cc.find_library('m', required: false)

subdir('common')
subdir('protocol')
subdir('server/embed')
subdir('clients')
subdir('server')

# Declared here so that both programs land at the top of the build folder.
kohu_server = executable('kohu-server', cli_sources, dependencies: cli_dependencies, install: true)
kohu = executable('kohu', terminal_sources, dependencies: terminal_dependencies, install: true)

if get_option('tests')
  subdir('tests')
endif
