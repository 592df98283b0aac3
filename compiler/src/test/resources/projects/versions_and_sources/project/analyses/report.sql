{{ model.fqn }} {{ model.path }}
