foreach page : ['kohu.1', 'kohu-server.1']
  install_man(configure_file(input: page, output: page, configuration: {'VERSION': meson.project_version()}))
endforeach
install_data('daily-backup.sh', rename: 'daily-backup', install_dir: get_option('libexecdir') / 'kohu')
install_data('Caddyfile', 'kohu.conf', 'nginx.conf', install_dir: get_option('datadir') / 'doc/kohu/examples')
