subdir('lib')
subdir('terminal')
subdir('web')
